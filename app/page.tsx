import { Page } from './_ui/Page';

export default function Home() {
  return <Page title="Playtrace" lead="Play a game beside its pseudocode." />;
}
