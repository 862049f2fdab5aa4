import { randomId } from '@/app/_shared/storage/documentRecord';
import { blankRecord, type Content, type Version, type WorkRecord } from '@/content/work/record';
import { idOf, Pen, shownVersion } from '@/content/work/versions';
import type { StudentWork } from './StudentWork';

/** One screen's hold on one record. It knows which version the screen shows, and edits that. */
export class RecordEditor {
  private readonly pen = new Pen(() => randomId().slice(-6));
  private shown: Version | undefined;

  constructor(
    readonly work: StudentWork,
    private readonly blank: WorkRecord,
  ) {}

  get record(): WorkRecord {
    return this.work.records.get(this.blank.id) ?? this.blank;
  }

  /** What the screen last read or wrote. */
  get content(): Content | undefined {
    return this.shown?.content;
  }

  /** Whether there is a version that the screen has not read. */
  get isBehind(): boolean {
    const latest = shownVersion(this.record);
    return !!latest && (!this.shown || idOf(latest) !== idOf(this.shown));
  }

  read = (): Content | undefined => {
    if (this.isBehind) this.shown = shownVersion(this.record);
    return this.content;
  };

  write(content: Content, more?: Partial<WorkRecord>): void {
    this.keep(this.pen.edit(this.record, this.shown, content, Date.now()), more);
  }

  /** Carries on from one version or, with none, from new content. The others are kept. */
  choose(from: Version | undefined, content: Content): void {
    this.add({ versions: [this.pen.choose(this.record, from, content, Date.now())] });
  }

  add(news: Partial<WorkRecord>): void {
    this.work.add({ ...blankRecord(this.blank.id, this.blank.about), ...news });
  }

  private keep(version: Version, more?: Partial<WorkRecord>): void {
    this.shown = version;
    this.add({ ...more, versions: [version] });
  }
}
