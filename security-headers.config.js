const isDevelopment = process.env.NODE_ENV === 'development';

// Hot reloading evaluates the code it receives.
const developmentScripts = isDevelopment ? " 'unsafe-eval' 'unsafe-inline'" : '';

/** It names no address, so one build serves any PUBLIC_URL. 'self' covers the socket too. */
const POLICY = [
  "default-src 'self'",
  `script-src 'self'${developmentScripts}`,
  // Emotion writes style elements, and a nonce would not suit cached pages.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

module.exports = Object.entries({
  'Content-Security-Policy': POLICY.join('; '),
  'Cross-Origin-Opener-Policy': 'same-origin',
  // The video call needs the first two.
  'Permissions-Policy': 'camera=(self), microphone=(self), geolocation=(), payment=(), usb=()',
  // Reset and preview links carry a token, which other sites must not be told.
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  // Browsers heed it only over https.
  'Strict-Transport-Security': 'max-age=31536000',
  // `next dev` sends one of its scripts as JSON.
  ...(!isDevelopment && { 'X-Content-Type-Options': 'nosniff' }),
  'X-Frame-Options': 'DENY',
}).map(([key, value]) => ({ key, value }));
