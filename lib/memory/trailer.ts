/** The commit-msg hook. */
export async function addTrailer(_messageFile: string): Promise<void> {}
