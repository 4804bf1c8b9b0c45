package dev.sojourn.gameplay.action;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.gameplay.definition.DefinitionBinder;
import dev.sojourn.platform.Message;
import java.util.Optional;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;

@Name("title")
@Doc("Shows a title.")
public record TitleAction(
    @Doc("Whom it is for.") @Default("members") ActionRecipients to,
    @Doc("The large line, as the key of a message.") @Lookup(DefinitionBinder.MESSAGE)
        Message titleKey,
    @Doc("The small line, as the key of a message.") @Lookup(DefinitionBinder.MESSAGE)
        Optional<Message> subtitleKey)
    implements ScriptAction {
  @Override
  public void run(ActionContext context) {
    context.afterCommit(
        to,
        player -> {
          Component below = subtitleKey.map(player::render).orElse(Component.empty());
          player.audience().showTitle(Title.title(player.render(titleKey), below));
        });
  }
}
