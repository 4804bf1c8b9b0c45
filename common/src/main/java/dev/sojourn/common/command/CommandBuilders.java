package dev.sojourn.common.command;

import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Sender;
import java.util.List;
import org.incendo.cloud.Command;
import org.incendo.cloud.description.Description;
import org.incendo.cloud.meta.CommandMeta;
import org.incendo.cloud.permission.PermissionResult;
import org.incendo.cloud.permission.PredicatePermission;

/**
 * Where a declaration starts. Each form of a command is one of Cloud's builders, and the
 * description of its last keyword is the key of the message that {@code /help} shows for it.
 *
 * <pre>{@code
 * Command.Builder<Sender> dungeon = rootCommand("dungeon", "dungeon.about.dungeon");
 * dungeon.literal("enter", Description.of("dungeon.about.enter"))
 *     .permission(requires(ADMIN))
 *     .required(CommandArguments.choice("dungeon", sender -> dungeons.ids()))
 *     .senderType(Player.class)
 *     .handler(context -> enter(context.sender(), context.get("dungeon")));
 * }</pre>
 */
public final class CommandBuilders {
  private CommandBuilders() {}

  public static Command.Builder<Sender> rootCommand(
      String name, String descriptionKey, String... aliases) {
    return Command.<Sender>newBuilder(
            name, CommandMeta.empty(), Description.of(descriptionKey), aliases)
        .permission(requires());
  }

  /**
   * Requires all of these. A builder's permission replaces the one that it had, so a subcommand
   * that needs its parent's too names both, the parent's first.
   */
  public static PredicatePermission<Sender> requires(Permission... all) {
    return new RequiredPermissions(List.of(all));
  }

  /** Cloud's own permissions are bare nodes, which do not say who has them by default. */
  record RequiredPermissions(List<Permission> all) implements PredicatePermission<Sender> {
    static List<Permission> of(Command<Sender> form) {
      return ((RequiredPermissions) form.commandPermission()).all();
    }

    @Override
    public PermissionResult testPermission(Sender sender) {
      return PermissionResult.of(all.stream().allMatch(sender::has), this);
    }
  }
}
