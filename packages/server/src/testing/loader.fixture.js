// Loads one of our games as it is built. Given by its path, it would be compiled again.
export default async (id) => (await import(`../../../${id}/dist/index.js`))[`${id}Game`];
