import { useMachine } from '@xstate/react';
import { Notice } from '@/app/_shared/ui/Notice';
import { Page } from '@/app/_shared/ui/Page';
import { courseSiteMachine } from './courseSite';
import { LessonScreen, type LessonProps } from './LessonScreen';
import type { SiteStatus } from './SiteNotice';

/** A lesson inside a SCORM package, where the course site says who the student is. */
export default function CourseSiteLesson({
  launcher,
  ...props
}: LessonProps & { launcher: string }) {
  const { lesson } = props.arrival;
  const [state, send] = useMachine(courseSiteMachine, { input: { lesson, launcher } });
  const { launch, cut, isSure } = state.context;
  if (!launch) {
    return (
      <Page title={lesson.title} lead={lesson.summary}>
        <Notice>
          Waiting for your course site. If nothing happens, open the lesson there again.
        </Notice>
      </Page>
    );
  }
  function status(): SiteStatus {
    if (state.matches('reviewing')) return 'review';
    if (state.matches({ reporting: 'failed' })) return 'failed';
    if (!state.matches({ reporting: 'saved' })) return 'sending';
    return isSure ? 'saved' : 'sent';
  }
  return (
    <LessonScreen
      {...props}
      work={launch.work}
      site={{
        status: status(),
        cut,
        earlierKeys: launch.attempt.earlierKeys,
        retry: () => send({ type: 'sendNow' }),
      }}
    />
  );
}
