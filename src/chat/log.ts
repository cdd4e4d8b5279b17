/** What published systems use of the chat log, and the type package does not know yet. */
interface ChatLog {
  isAtBottom: boolean;
  scrollBottom(): Promise<void>;
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
}

/** Time for Foundry to put a card that it has drawn into the page. */
export const DRAWING_MILLISECONDS = 100;

const log = () => ui.chat as object as ChatLog;

export function redraw(message: ChatMessage.Implementation): void {
  followGrowth();
  void log().updateMessage(message);
}

/** Foundry follows a new message down the log, but not one that grows, whose new buttons would be out of sight. */
export function followGrowth(): void {
  if (log().isAtBottom) setTimeout(() => void log().scrollBottom(), DRAWING_MILLISECONDS);
}
