package dev.sojourn.sites.type;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Lookup;
import dev.sojourn.formats.document.Bind.Range;
import dev.sojourn.gameplay.definition.DefinitionBinder;
import dev.sojourn.gameplay.reward.Cost;

/** What it takes to activate a site. */
public record SiteActivationRule(
    @Doc("Blocks from the anchor.") @Range(min = 2, max = 32) @Default("12") int range,
    @Doc("The item whose use activates it.") @Lookup(DefinitionBinder.ITEM) @Default("brush")
        String item,
    @Doc("Taken from the player who activates it.") Cost cost) {}
