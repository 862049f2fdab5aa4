import { withReaders } from '@/machines/readers/load';
import { analyse, type Job } from './analyse';

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  withReaders(() => postMessage(analyse(data))).catch(reportError);
});
