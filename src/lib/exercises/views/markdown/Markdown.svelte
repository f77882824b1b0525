<!-- Draws Markdown's tokens as elements that are named here, with its words as their text. -->
<script lang="ts">
  import type { MarkedToken, Token } from 'marked';
  import { readMarkdown, safeAddress } from './read';

  let { text }: { text: string } = $props();

  /** Anything nested deeper is shown as it was typed. */
  const DEEPEST = 12;
  const WRAPPERS = {
    paragraph: 'p',
    blockquote: 'blockquote',
    strong: 'strong',
    em: 'em',
    del: 'del',
  };
</script>

{#snippet all(tokens: Token[] | undefined, depth: number)}
  {#each tokens ?? [] as token, index (index)}{@render one(token as MarkedToken, depth + 1)}{/each}
{/snippet}

{#snippet one(token: MarkedToken, depth: number)}
  {#if depth > DEEPEST}
    {token.raw}
  {:else if token.type in WRAPPERS && 'tokens' in token}
    <svelte:element this={WRAPPERS[token.type as keyof typeof WRAPPERS]}>
      {@render all(token.tokens, depth)}
    </svelte:element>
  {:else if token.type === 'heading'}
    <p class="heading">{@render all(token.tokens, depth)}</p>
  {:else if token.type === 'code'}
    <pre><code>{token.text}</code></pre>
  {:else if token.type === 'codespan'}
    <code>{token.text}</code>
  {:else if token.type === 'list'}
    {#snippet items()}
      {#each token.items as item, index (index)}<li>{@render all(item.tokens, depth)}</li>{/each}
    {/snippet}
    {#if token.ordered}<ol start={token.start || undefined}>{@render items()}</ol>
    {:else}<ul>{@render items()}</ul>{/if}
  {:else if token.type === 'table'}
    <table>
      <thead>
        <tr>
          {#each token.header as cell, index (index)}<th>
              {@render all(cell.tokens, depth)}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each token.rows as row, index (index)}
          <tr>
            {#each row as cell, index (index)}<td>{@render all(cell.tokens, depth)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {:else if token.type === 'link' || token.type === 'image'}
    <!-- A picture would tell its host who is reading, so it becomes a link. -->
    {const href = $derived(safeAddress(token.href))}
    {#if href}
      <a {href} target="_blank" rel="external noopener noreferrer">{token.text || href}</a>
    {:else}
      {token.raw}
    {/if}
  {:else if token.type === 'br'}
    <br />
  {:else if token.type === 'hr'}
    <hr />
  {:else if token.type === 'text' && token.tokens}
    {@render all(token.tokens, depth)}
  {:else if token.type !== 'space' && token.type !== 'def'}
    {'text' in token ? token.text : token.raw}
  {/if}
{/snippet}

<div>{@render all(readMarkdown(text), 0)}</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    max-width: 44rem;
    overflow-wrap: anywhere;
  }
  div :global(:is(p, ul, ol, pre, blockquote, hr)) {
    margin: 0;
  }
  div :global(blockquote) {
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--rule);
  }
  .heading {
    font-weight: 600;
  }
  code {
    font-size: 0.85em;
  }
  pre {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    white-space: pre-wrap;
  }
  table {
    justify-self: start;
  }
</style>
