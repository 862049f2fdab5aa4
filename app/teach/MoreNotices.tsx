import type { Collection } from '@/app/_shared/storage/Collection';
import { StorageNotices } from '@/app/_shared/storage/StorageNotices';
import { useCollection } from '@/app/_shared/storage/useCollection';

/** For a screen's second collection. That storage is blocked is true of them all, and is said once. */
export function MoreNotices<T>({ collection }: { collection: Collection<T> }) {
  const { storage, deleted } = useCollection(collection);
  return (
    (storage !== 'blocked' || deleted.length > 0) && <StorageNotices collection={collection} />
  );
}
