// scripts/build.ts sets both.
const basePath = process.env.PLAYTRACE_BASE_PATH ?? '';
const buildId = process.env.PLAYTRACE_BUILD_ID ?? null;

/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  trailingSlash: true,
  basePath,
  env: { BASE_PATH: basePath },
  // The same sources give the same site, so rebuilding does not offer users a "new" version.
  generateBuildId: () => buildId,
  // A checkout inside another project must not be taken for part of it.
  turbopack: { root: import.meta.dirname },
  // The build learns from the maps which files are bundled, for the licence notices, then deletes them.
  productionBrowserSourceMaps: true,
  // A package's own maps would give paths that are not installed.
  experimental: { turbopackInputSourceMaps: false },
  devIndicators: false,
  // `npm test` runs the type checker once, on its own.
  typescript: { ignoreBuildErrors: true },
};

export default config;
