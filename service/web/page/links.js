// The page's addresses. They live in the fragment, so a reload or a bookmark returns to the same screen.

export const matchLink = (id) => `#match/${id}`;

export const roomLink = (code) => `#room/${encodeURIComponent(code)}`;
