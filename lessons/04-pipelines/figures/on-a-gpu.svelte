<script lang="ts">
  import { compileC } from '$lib/compiler/c';
  import { initialContents } from '$lib/job';
  import { FigureOptions } from '$lib/kit';
  import { atCode, Inspector, TraceFigure } from '$lib/kit/trace';
  import { traceProgram } from '$lib/simulator/trace-only';
  import { t } from '../messages';
  import { squaring } from '../model/circuits';

  const options = new FigureOptions({});
  const job = squaring();
  const [{ workgroups, workgroupSize }] = job.launches;
  const { program } = compileC(job.sources[0].text, { language: 'opencl', workgroupSize });
  const buffers = Object.values(initialContents(job));
  const simulation = traceProgram(program, {
    workgroups,
    buffers,
    schedule: { computeUnits: 1 },
  });
  const inspector = new Inspector({ simulation: () => simulation, opensAt: atCode('x[i]') });
</script>

<TraceFigure
  title={t('gpuTitle')}
  {inspector}
  {options}
  lines={[3, 7]}
  look={{ variables: { x: { meaning: 'a' }, y: { below: true } }, watch: 'value' }}
/>
