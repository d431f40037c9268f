import type { Media } from './catalogue';

const DEFAULT_TIME_ZONE = 'Asia/Muscat';

export interface SiteSettings {
  siteName: string;
  logo: Media | null;
  instagram: string;
  x: string;
  linkedin: string;
  timeZone: string;
  consultationsClosed: boolean;
  videoNeedsConsent: boolean;
  /** Follows from the servers that are set up. Staff do not choose it. */
  videoOffered: boolean;
  maxOpenBookings: number;
  lastNameMinLength: number;
  /** The share of the competitive score that the mean of all subjects has. Required subjects have the rest. */
  overallAverageWeight: number;
  /** How many subjects a pupil takes in grades 11 and 12, the compulsory ones included. */
  subjectLimit: number;
}

/** In force where staff have left a setting empty, and on pages shown while the CMS is down. */
export const DEFAULT_SITE_SETTINGS: SiteSettings = {
  siteName: '',
  logo: null,
  instagram: '',
  x: '',
  linkedin: '',
  timeZone: DEFAULT_TIME_ZONE,
  consultationsClosed: false,
  videoNeedsConsent: true,
  videoOffered: true,
  maxOpenBookings: 3,
  lastNameMinLength: 4,
  overallAverageWeight: 0.4,
  subjectLimit: 8,
};

/** On the CMS's replies. While it stays the same, the web app need not ask for the settings again. */
export const SETTINGS_STAMP_HEADER = 'darbi-settings';
