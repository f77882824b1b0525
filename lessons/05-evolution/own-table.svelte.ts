import type { Table } from '$lib/files';
import { choice } from '$lib/classroom/options';
import { BUILT_IN, builtInTable, split, type BuiltIn, type Split } from './datasets';
import { t } from './messages';

/** The reader's table, once they have accepted it. Every figure of the page learns from it. */
class OwnTable {
  current = $state.raw<{ name: string; table: Table }>();

  /** Its rows, or else those of a built-in table. */
  rowsOr(name: BuiltIn): Split {
    return split(this.current?.table ?? builtInTable(name));
  }
}

export const ownTable = new OwnTable();

export const dataOption = choice({
  label: t('data'),
  values: BUILT_IN,
  default: 'circles',
  name: (name) => t(name),
});

export const stepsOption = choice({
  label: t('steps'),
  values: [10, 50, 100, 200, 500],
  default: 200,
  slider: true,
});
