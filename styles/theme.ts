import { createTheme, type Theme } from '@mui/material/styles';
import { directionOf, type Locale } from '@shared/locales';
import { BREAKPOINTS, COLOURS, FONT_FAMILY } from './tokens';

declare module '@mui/material/styles' {
  interface BreakpointOverrides {
    xlg: true;
  }
}

const themeFor = (locale: Locale): Theme =>
  createTheme({
    direction: directionOf(locale),
    breakpoints: { values: BREAKPOINTS },
    shape: { borderRadius: 12 },
    palette: {
      primary: { main: COLOURS.teal, dark: COLOURS.tealDeep },
      secondary: { main: COLOURS.amber, contrastText: COLOURS.tealDeep },
      error: { main: COLOURS.danger },
      success: { main: COLOURS.success },
      text: { primary: COLOURS.ink, secondary: COLOURS.inkSoft },
      background: { default: COLOURS.sand, paper: COLOURS.surface },
      divider: COLOURS.line,
    },
    // Letter spacing would pull joined Arabic letters apart.
    typography: {
      fontFamily: FONT_FAMILY,
      allVariants: { letterSpacing: 0 },
      button: { textTransform: 'none' },
    },
    components: {
      MuiButtonBase: { defaultProps: { disableRipple: true } },
      MuiDialog: { styleOverrides: { paper: { borderRadius: 20, margin: 12 } } },
    },
  });

export const THEMES: Record<Locale, Theme> = { ar: themeFor('ar'), en: themeFor('en') };
