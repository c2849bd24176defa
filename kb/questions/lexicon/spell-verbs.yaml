# Verbs that are also the names of spells, which the asker may mean. Rules terms such as "exile" are left out.
en: reanimate flicker hijack dispatch slay smash crush flatten squash eliminate
