<!-- Takes the reader's table, says what it made of each column, and waits to be told to use it. -->
<script lang="ts">
  import { readTable, type Table, type TableColumn } from '$lib/files';
  import { FileDrop, formatValue } from '$lib/views';
  import { LEAST_ROWS, MOST_ROWS, split, type Split } from '../datasets';
  import { t } from '../messages';
  import { ownTable } from '../own-table.svelte';

  const CLASSES_NAMED = 5;
  let offer = $state.raw<{ name: string; table: Table; rows: Split }>();

  async function read([file]: File[]): Promise<void> {
    const table = await readTable(file);
    if (table.rows < LEAST_ROWS)
      throw new Error(t('tableShort', { least: LEAST_ROWS, rows: table.rows }));
    const rows = split(table);
    if (rows.levels?.length === 1) throw new Error(t('tableOneTarget'));
    offer = { name: file.name, table, rows };
  }

  function describe({ values, classes }: TableColumn): string {
    if (classes) {
      const named = classes
        .slice(0, CLASSES_NAMED)
        .concat(classes.length > CLASSES_NAMED ? '…' : []);
      return t('columnClasses', { count: classes.length, classes: named.join(', ') });
    }
    const [min, max] = [
      values.reduce((a, b) => Math.min(a, b)),
      values.reduce((a, b) => Math.max(a, b)),
    ];
    return t(min < -1 || max > 1 ? 'columnScaled' : 'columnKept', {
      min: formatValue(min, 4),
      max: formatValue(max, 4),
    });
  }

  function accept(): void {
    ownTable.current = offer;
    offer = undefined;
  }
</script>

<FileDrop
  label={t('tableButton')}
  note={ownTable.current ? t('tableInUse', { name: ownTable.current.name }) : t('tableNote')}
  accept=".csv,.tsv,.txt,text/*"
  onfiles={read}
  onclear={ownTable.current && (() => (ownTable.current = undefined))}
/>
{#if offer}
  {const { name, table, rows } = $derived(offer)}
  <div class="notice" role="status">
    <p>
      {t('tableRead', {
        name,
        rows: table.rows,
        training: rows.training.targets.length,
        heldOut: rows.heldOut.targets.length,
      })}
      {table.rows > MOST_ROWS ? t('tableSampled', { most: MOST_ROWS }) : ''}
      {table.notes.join(' ')}
    </p>
    <ul>
      {#each table.columns as column, index (index)}
        <li>
          <b>
            {t(index === table.columns.length - 1 ? 'columnTarget' : 'columnInput', {
              name: column.name,
            })}
          </b>
          {describe(column)}
        </li>
      {/each}
    </ul>
    <button type="button" class="primary" onclick={accept}>{t('tableAccept')}</button>
    <button type="button" class="quiet" onclick={() => (offer = undefined)}>
      {t('tableDiscard')}
    </button>
  </div>
{/if}

<style>
  p,
  ul {
    margin: 0 0 var(--space-2);
  }
  ul {
    padding-inline-start: var(--space-4);
  }
</style>
