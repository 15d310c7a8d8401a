/** For a conversation that its caller has not named: its day, and the random end of a UUID. */
export function conversationName(at: string, id: string): string {
  return `chat-${at.slice(0, 10)}-${id.slice(-8)}`;
}
