import { serveManifest } from '@/services/server/manifest';

export const getServerSideProps = serveManifest;

export { NoScreen as default } from '@/components/shell/Shell';
