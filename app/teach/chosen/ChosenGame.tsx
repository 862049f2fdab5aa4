import { useMemo } from 'react';
import { useCollection } from '@/app/_shared/storage/useCollection';
import { useChoices } from '@/app/_shared/ui/useChoices';
import { wordLists } from '@/app/_shared/words/wordLists';
import type { Game } from '@/content/games/game';
import { gameAlone } from '../lessons/lessonOfOne';
import { LessonScreen } from '../lessons/LessonScreen';
import type { Library } from '../library';

export function ChosenGame({ game, library }: { game: Game; library: Library }) {
  const [{ words }, choose] = useChoices();
  const list = useCollection(wordLists).documents.find(({ name }) => name === words);
  const lesson = useMemo(
    () => gameAlone(game, list && { name: list.name, text: list.data.text }),
    [game, list],
  );
  return (
    <LessonScreen
      {...{ lesson, library }}
      heading={game.title}
      lead={game.summary}
      notes={
        game.teacherNotes.length > 0
          ? ['Where it differs from its handout:', ...game.teacherNotes].join('\n\n')
          : undefined
      }
      onActivities={([activity]) =>
        activity?.type === 'play' && choose({ words: activity.words?.name })
      }
    />
  );
}
