simultaneous-which-zone = куда попадает { $card }
simultaneous-zone = { $zone ->
    [exile] в изгнание
    [hand] в руку владельца
    [library] в библиотеку владельца
    [command] в зону командования
   *[graveyard] на кладбище владельца
}
simultaneous-timestamp = какой перманент получает более раннюю временную метку
