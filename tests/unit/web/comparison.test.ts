import { loadComparison } from '@/services/server/load-comparison';

jest.mock('@/services/jobs', () => ({
  getJob: async (_, slug) => ({
    slug: slug === 'chemist-at-a-shop' ? 'pharmacist' : slug,
    relatedJobs: [{ slug: 'nurse' }],
  }),
}));

test.each(['Pharmacist,pharmacist', 'pharmacist,chemist-at-a-shop'])('%s is one profession', async (jobs) => {
  expect(await loadComparison({ query: { jobs } } as never)).toMatchObject({
    jobs: [{ slug: 'pharmacist' }],
    dropped: null,
  });
});
