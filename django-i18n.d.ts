// The globals that Django's JavaScript catalog defines.
declare function gettext(message: string): string;
declare function ngettext(singular: string, plural: string, count: number): string;
declare function interpolate(sentence: string, fields: object, named: true): string;
