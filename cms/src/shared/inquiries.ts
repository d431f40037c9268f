/** What the contact form offers. */
export const INQUIRY_TYPES = ['technical', 'services', 'suggestion', 'other'] as const;

/** A `concern` is reported from a conversation. A `question` is for advisors, and the desk gets its words of `distress`. */
export const INQUIRY_KINDS = [...INQUIRY_TYPES, 'concern', 'distress', 'question'] as const;
export type InquiryKind = (typeof INQUIRY_KINDS)[number];

export const INQUIRY_STATUSES = ['open', 'answered', 'closed'] as const;
export type InquiryStatus = (typeof INQUIRY_STATUSES)[number];

export const REPLY_PROMISE_HOURS = 48;

export interface InquiryInput {
  name: string;
  email: string;
  phone: string;
  type: string;
  message: string;
}

export interface InquiryReceipt {
  reference: string;
  dueAt: string;
}

export interface InquiryReply {
  text: string;
  sentAt: string;
}

/** What its signed-in author sees of an inquiry. */
export interface OwnInquiry {
  reference: string;
  message: string;
  createdAt: string;
  dueAt: string;
  replies: InquiryReply[];
}

export type ListedInquiry = Pick<OwnInquiry, 'reference' | 'createdAt'> & { answered: boolean };

export const inquiryPath = (reference: string): string => `/inquiries/${reference}`;
