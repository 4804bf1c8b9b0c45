package dev.sojourn.dungeons.action;

import dev.sojourn.formats.document.Bind.Clamp;
import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Name;

@Name("complete")
@Doc("Starts the extraction. The run is completed when the extraction ends.")
public record CompleteAction(
    @Doc("The length of the extraction.") @Clamp(min = 20, max = 12_000) @Default("600")
        int completionDelayTicks)
    implements DungeonAction {
  @Override
  public void run(DungeonActionContext context) {
    context.complete(completionDelayTicks);
  }
}
