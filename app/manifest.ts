import type { MetadataRoute } from 'next';

export const dynamic = 'force-static';

/** Its addresses are relative to itself, so they hold under any sub-path. */
export default function manifest(): MetadataRoute.Manifest {
  return {
    name: 'Playtrace',
    short_name: 'Playtrace',
    description: 'Play a game beside its pseudocode and watch every step run.',
    lang: 'en-GB',
    categories: ['education'],
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#f4f3ef',
    theme_color: '#3446c4',
    icons: [
      { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
