package dev.sojourn.gameplay.action;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.gameplay.definition.DefinitionBinder;
import dev.sojourn.platform.Message;

@Name("message")
@Doc("Sends a chat message.")
public record MessageAction(
    @Doc("Whom it is for.") @Default("members") ActionRecipients to,
    @Doc("What is said, as the key of a message.") @Lookup(DefinitionBinder.MESSAGE)
        Message messageKey)
    implements ScriptAction {
  @Override
  public void run(ActionContext context) {
    context.afterCommit(to, player -> player.tell(messageKey));
  }
}
