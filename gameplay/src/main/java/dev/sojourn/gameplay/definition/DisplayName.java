package dev.sojourn.gameplay.definition;

import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.platform.Message;
import java.util.Optional;

/** The two keys by which a file can name something. */
public record DisplayName(
    @Doc("Its name, the same in every language.") Optional<String> name,
    @Doc("Its name, as the key of a message. It wins over name.") @Lookup(DefinitionBinder.MESSAGE)
        Optional<Message> nameKey) {

  public Optional<Message> message() {
    return nameKey.or(() -> name.map(Message::literal));
  }
}
