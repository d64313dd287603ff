"""Turn a function in a Python script into a nimtris bot, without editing the script.

A *reading* says how to call the function and what its answer means. The adapter lists the possible
readings, and tries them on trial positions. If those that remain give the same moves it answers,
and if not it asks. Every part of a reading has an option.

The modules use only the standard library. The program carries them within it, so each is listed in
src/players/script/adapter.rs.
"""
