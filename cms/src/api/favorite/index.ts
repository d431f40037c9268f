export { countsByKind, favoriteData, favoriteEntriesOf, favoriteIdsOf } from './services/favorites';
