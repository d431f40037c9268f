export const SHEET_FORMATS = ['xlsx', 'csv'] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

export const MAX_SHEET_ROWS = 20_000;

interface SheetProblem {
  /** As the spreadsheet numbers it. Absent when the whole file is at fault. */
  row?: number;
  /** As the file's header has it. */
  column?: string;
  reason: string;
}

export interface SheetChange {
  row: number;
  title: string;
  isNew: boolean;
  /** The columns that differ. None when the entry is only being published. */
  columns: string[];
}

export interface SheetReport {
  /** False after a dry run, and whenever there is a problem. */
  written: boolean;
  added: number;
  changed: number;
  unchanged: number;
  changes: SheetChange[];
  problems: SheetProblem[];
  ignoredColumns: string[];
}

export interface SheetFile {
  name: string;
  base64: string;
}
