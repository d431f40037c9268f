const { i18n } = require('./next-i18next.config');
const compileEarly = require('./scripts/build/compile-early.cjs');
const securityHeaders = require('./security-headers.config');

/** @type {import('next').NextConfig} */
module.exports = {
  i18n: { ...i18n, localeDetection: false },
  reactStrictMode: true,
  poweredByHeader: false,
  // scripts/web does it.
  compress: false,
  // `next dev` would otherwise write files of its own into the repository.
  agentRules: false,
  // Next hashes each page in JavaScript, a twentieth of its cost, and only a reload of the same page gains.
  generateEtags: false,
  headers: async () => [{ source: '/:path*', locale: false, headers: securityHeaders }],
  // The lint step checks types; doing it here too would slow every first start.
  typescript: { ignoreBuildErrors: true },
  // Left unbundled, Lucide would load all of its icons on the server.
  transpilePackages: ['lucide'],
  compiler: { runAfterProductionCompile: compileEarly },
  turbopack: {
    root: __dirname,
    rules: { '*.precomputed.ts': { loaders: [`${__dirname}/scripts/build/precompute.cjs`] } },
  },
  // The shared runtime is an inline script, which a content security policy would have to allow.
  experimental: { turbopackSharedRuntime: false, agentUpgrade: false },
};
