import type { NextConfig } from 'next';

const config: NextConfig = {
  output: 'export',
  trailingSlash: true,
  devIndicators: false,
  // `npm test` runs the type checker once, on its own.
  typescript: { ignoreBuildErrors: true },
};

export default config;
