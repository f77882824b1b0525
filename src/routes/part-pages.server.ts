import { locate } from '$lessons/paths';

const texts = import.meta.glob<string>(['./*/en.md', './*/deeper/*/en.md'], {
  base: '../../lessons',
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The deeper page that shows a figure or exercise. Undefined if the lesson's own page does. */
export function topicShowing(slug: string, name: string): string | undefined {
  const tag = RegExp(`<(Figure|Exercise)\\s[^>]*name=["']${name}["']`);
  const topics = Object.keys(texts)
    .filter((path) => locate(path).slug === slug && tag.test(texts[path]))
    .map((path) => locate(path).topic);
  return topics.includes(undefined) ? undefined : topics[0];
}
