# Every name and figure in this pack is made up.
name: The Ruritanian Campaign
