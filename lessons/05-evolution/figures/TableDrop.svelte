<!-- Takes the reader's table, says what it made of each column, and waits to be told to use it. -->
<script lang="ts">
  import { readTable, type Table, type TableColumn } from '$lib/files';
  import { FileDrop, formatValue } from '$lib/views';
  import { LEAST_ROWS, MOST_ROWS, split, type Split } from '../datasets';
  import { t } from '../messages';
  import { ownTable } from '../own-table.svelte';

  const CLASSES_NAMED = 5;
  /** The widest layer that every device takes. */
  const MOST_INPUTS = 512;
  let offer = $state.raw<{ name: string; table: Table; rows: Split; columns: TableColumn[] }>();

  async function read([file]: File[]): Promise<void> {
    const table = await readTable(file);
    if (table.rows < LEAST_ROWS)
      throw new Error(t('tableShort', { least: LEAST_ROWS, rows: table.rows }));
    if (table.columns.length - 1 > MOST_INPUTS)
      throw new Error(t('tableWide', { most: MOST_INPUTS, inputs: table.columns.length - 1 }));
    const rows = split(table);
    if (rows.levels?.length === 1) throw new Error(t('tableOneTarget'));
    offer = { name: file.name, table, rows, columns: table.columns };
  }

  /** The inputs keep the file's order, whichever targets were tried before. */
  function chooseTarget(place: number): void {
    if (!offer) return;
    const target = offer.columns[place];
    const columns = [...offer.columns.filter((column) => column !== target), target];
    const table = { ...offer.table, columns };
    offer = { ...offer, table, rows: split(table) };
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
  accept=".csv,.tsv,.txt,.dat,.data,text/*"
  onfiles={read}
  onclear={ownTable.current && (() => (ownTable.current = undefined))}
/>
{#if offer}
  {const { name, table, rows, columns } = $derived(offer)}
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
    <p>
      <label>
        {t('tableTarget')}
        <select
          value={columns.indexOf(table.columns[columns.length - 1])}
          onchange={({ currentTarget }) => chooseTarget(Number(currentTarget.value))}
        >
          {#each columns as { name, values }, place (place)}
            <option value={place} disabled={values.every((value) => value === values[0])}>
              {name}
            </option>
          {/each}
        </select>
      </label>
    </p>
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
    overflow-wrap: anywhere;
  }
  select {
    max-width: 100%;
  }
  ul {
    padding-inline-start: var(--space-4);
  }
</style>
