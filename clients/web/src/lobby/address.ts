export const linkedSecret = decodeURIComponent(location.hash.slice(1)).trim();

/** People paste their address bar to each other and show it on streams, so a secret does not stay in it. */
export const hideSecret = (): void => history.replaceState(null, "", location.pathname);
