const FORMAT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const whenOf = (time: number): string => (time > 0 ? FORMAT.format(time) : 'some time ago');
