import { storedList } from '@/content/words/storedList';
import { Collection } from '../_storage/Collection';

export const wordLists = new Collection('word-lists', storedList);
