import type { Subject } from '@/machines/trace/words';
import { readBuiltInWords } from '../words/builtIn';

/** Scenarios use words short enough to trace by hand, and the built-in list has few of those. */
const SHORT = `ant,bat,bee,box,bus,cup,egg,elf,fox,gem,hat,ink,jam,key,log,map,net,oak,pen,rug,sun,
toy,van,web,yak,zip,bird,boat,cake,coin,desk,drum,duck,farm,fish,gate,gold,hill,kite,lamp,leaf,lion,
milk,moon,nest,park,pond,rain,ring,sand,ship,snow,star,tent,tree,wave,wolf,apple,beach,chair,cloud,
daisy,eagle,flute,grape,house,lemon,mouse,night,ocean,plant,queen,river,robot,sheep,tiger,train,
whale,zebra,beetle,bubble,cheese,eleven,garden,needle,pepper,puppet,rabbit,sleeve,breeze,papaya,
go on,go in,do it,be me,to do,up to,as if,no go,my go,on it,or so,in on,am in,is it,we go,at it,
my cat,my dog,an owl,an egg,go out,sit up,get up,log in,ice age,hot dog,red hat,top hat,sea air`;

/** What variants draw from. Programs that ask for a subject get only that subject's words. */
export const readVariantWords = (): Subject[] => [
  ...readBuiltInWords(),
  { name: 'Short words', words: SHORT.split(/,\s*/) },
];
