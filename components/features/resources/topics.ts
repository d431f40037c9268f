import {
  BookOpenCheck,
  Compass,
  FileUser,
  HeartHandshake,
  type IconNode,
  Newspaper,
  Rocket,
  Sparkles,
} from 'lucide';
import type { Topic } from '@shared/resources';

const TOPIC_ICONS: Record<Topic, IconNode> = {
  choosing: Compass,
  studying: BookOpenCheck,
  'job-search': FileUser,
  skills: Sparkles,
  enterprise: Rocket,
  family: HeartHandshake,
};

export const topicIcon = (topic: Topic | null): IconNode => (topic ? TOPIC_ICONS[topic] : Newspaper);
