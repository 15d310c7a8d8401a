/** Calls that wait for a model, a job or a file, or whose work grows with all that they cover. */
export const LONG_CALLS: ReadonlySet<string> = new Set([
  ...['chat', 'reflect', 'retryTurn', 'testModelConnection', 'testWebhook'],
  ...['importFile', 'previewImport', 'undoImport', 'addCourse', 'removeCourse'],
  ...['exportAgent', 'exportUser', 'exportAudit', 'requestBackup', 'downloadBackup'],
  ...['requestSleep', 'undoSleep', 'approveHold', 'redoExtraction', 'loadDemo', 'removeDemo'],
  ...['changeInBulk', 'decideReviews', 'undoChanges'],
  ...['emptyTrash', 'removeAgent', 'removeUser', 'eraseUserEverywhere'],
]);
