import { Download, Package } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { download } from '@/app/_shared/files/download';
import { reasonFor } from '@/app/_shared/files/readFile';
import { Button } from '@/app/_shared/ui/Button';
import { Dialog } from '@/app/_shared/ui/Dialog';
import { Notice } from '@/app/_shared/ui/Notice';
import parts from '@/app/_shared/ui/parts.module.css';
import { ShareLink } from '@/app/_shared/ui/ShareLink';
import { fileName } from '@/content/formats/jsonFile';
import { lessonAddress, writeLessonFile, type Lesson } from '@/content/lessons/lesson';
import { variantCount, type OpenLesson } from '@/content/lessons/openLesson';
import { scormPackage } from '@/content/lessons/scorm/scormPackage';
import { CodeChoice } from '../CodeChoice';
import type { Library } from '../library';
import { Booklet } from './Booklet';
import { withVariants } from './lessonVariants';
import { tryToOpen } from './ownLessons';

interface Props {
  way: 'share' | 'print';
  lesson: Lesson;
  variants: number;
  /** Its place in the course, if it is a ready one. */
  number?: number;
  library: Library;
  /** Called once, with the lesson in the form that goes out. */
  onReady: (lesson: Lesson) => void;
  onClose: () => void;
}

/** Finds the lesson's variants, and then offers it as a link, a file, a package or a booklet. */
export function HandOutLesson({ way, number, library, onClose, ...props }: Props) {
  const [ready, setReady] = useState<Lesson>();
  const begin = useEffectEvent(() => withVariants(props.lesson, props.variants, library));
  const onReady = useEffectEvent(props.onReady);
  useEffect(() => {
    const search = begin();
    let timer = setTimeout(function lookFurther() {
      const { done, value } = search.next();
      if (!done) return void (timer = setTimeout(lookFurther));
      setReady(value);
      onReady(value);
    });
    return () => clearTimeout(timer);
  }, []);

  const open = ready && tryToOpen(ready, library);
  const same =
    open?.activities.filter((each) => each.type !== 'exercise' || each.variants.length === 1) ?? [];
  return (
    <Dialog wide={way === 'print'} title={props.lesson.title} onClose={onClose}>
      <div className={parts.stack}>
        {!open && <Notice>Getting it ready…</Notice>}
        {open && props.variants > 1 && (
          <Notice tone={variantCount(open) > 1 ? 'good' : 'warning'}>
            {variantCount(open) > 1
              ? `${open.activities.length - same.length} of the ${open.activities.length} activities come in up to ${variantCount(open)} variants.${way === 'share' ? ' The one link gives each student a variant, by their name.' : ''}`
              : 'No variants were found, so everyone gets the same lesson.'}
          </Notice>
        )}
        {open && way === 'share' && <Sharing {...{ open, number }} lesson={ready} />}
        {open && way === 'print' && <Booklet lesson={open} notes={ready.notes} />}
      </div>
    </Dialog>
  );
}

function addressOrReason(lesson: Lesson, number: number | undefined) {
  try {
    return { address: number ? `/lessons/#${number}&set` : lessonAddress(lesson) };
  } catch (error) {
    return { reason: reasonFor(error) };
  }
}

function Sharing({ lesson, open, number }: { lesson: Lesson; open: OpenLesson; number?: number }) {
  const { address, reason } = useMemo(() => addressOrReason(lesson, number), [lesson, number]);
  const [code, setCode] = useState('');
  if (!address)
    return <Notice tone="problem">{reason} Use a shorter word list, or fewer activities.</Notice>;
  const path = code ? address.replace('#', `?code=${code}#`) : address;
  const link = `${location.origin}${process.env.BASE_PATH ?? ''}${path}`;
  const file = writeLessonFile(lesson);
  return (
    <>
      <ShareLink path={path} />
      <CodeChoice value={code} onChange={setCode} />
      <div className={parts.row}>
        <Button onClick={() => download(file.name, file.text, 'application/json')}>
          <Download aria-hidden /> Download as a file
        </Button>
        <Button
          onClick={() =>
            download(
              `${fileName(lesson.title)} (SCORM).zip`,
              new Uint8Array(scormPackage(open, link)),
              'application/zip',
            )
          }
        >
          <Package aria-hidden /> SCORM package
        </Button>
      </div>
      <p className={parts.quiet}>
        Students hand in once, and you add their files or codes under Mark. They open a lesson’s
        file from the Scenarios page. With the SCORM package, Moodle or Canvas gives the name and
        gets the score instead.
      </p>
    </>
  );
}
