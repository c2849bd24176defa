turns-team-skips = One teammate skips it, so the whole team does.
