import { Button } from '@/app/_shared/ui/Button';
import { Notice } from '@/app/_shared/ui/Notice';
import { HandInButton } from '@/app/_workbench/work/HandIn';

export type SiteStatus = 'sending' | 'saved' | 'sent' | 'failed' | 'review';

/** The course site, in a SCORM package. */
export interface Site {
  status: SiteStatus;
  /** The ids of the records that are too long for it. */
  cut: Set<string>;
  /** Where the student's earlier attempts are stored, the latest first. */
  earlierKeys: string[];
  retry: () => void;
}

const NEWS = {
  sending: 'Sending your marks to your course site…',
  saved: 'Your course site has your best marks so far.',
  sent: 'Your best marks so far have been sent to your course site. You can check them there.',
};

interface Props {
  site: Site;
  /** Given inside an activity, where only trouble is told of, and Hand in is not already in sight. */
  onHandIn?: () => void;
}

/** What has become of the student's marks. */
export function SiteNotice({ site: { status, retry }, onHandIn }: Props) {
  if (status === 'review')
    return <Notice>You are reviewing. Nothing that you change now is kept, or marked.</Notice>;
  if (status === 'failed') {
    return (
      <Notice
        tone="warning"
        actions={
          <>
            <Button onClick={retry}>Try again</Button>
            {onHandIn && <HandInButton isReady={false} onClick={onHandIn} />}
          </>
        }
      >
        Your course site has not taken your marks. To be safe, press Hand in and give your teacher
        the file.
      </Notice>
    );
  }
  return !onHandIn && <Notice tone={status === 'saved' ? 'good' : 'info'}>{NEWS[status]}</Notice>;
}
