simultaneous-which-zone = where { $card } goes
simultaneous-zone = { $zone ->
    [exile] exile
    [hand] its owner's hand
    [library] its owner's library
    [command] the command zone
   *[graveyard] its owner's graveyard
}
simultaneous-timestamp = which permanent gets the earlier timestamp
