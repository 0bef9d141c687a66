"""Tests of the checker: python3 -m unittest discover --start-directory proof"""

import unittest
from pathlib import Path

from check import check

# From `ayo proof write --rules ayoayo,seeds=1`.
SMALL = (
    "DDBDFCEFDCADAEFDBDACBDDBEDAAAFDCDAAACFDCEBBAEFDCAEAFDDAFAADBABCAFAEADCFDAEFDBDDFDCDACACCEAAA"
    "CADCEDCFDABCDBAECDEAFCBAAAEDFABBAEADBCDEFACAEAACCDBDDBDCFDA"
)


def small_proof(moves, winner="south"):
    return f"ayoayo proof 1\nrules ayoayo,seeds=1\nwinner {winner}\n{moves}\nend\n"


class CheckTest(unittest.TestCase):
    def test_the_first_player_wins_ayoayo(self):
        text = Path(__file__).with_name("ayoayo.txt").read_text()
        self.assertEqual(check(text), "South wins ayoayo: 204,700 positions.")

    def test_a_small_proof_holds(self):
        self.assertEqual(check(small_proof(SMALL)), "South wins ayoayo,seeds=1: 254 positions.")

    def test_each_fault_is_refused(self):
        whole = small_proof(SMALL)
        for text, fault in [
            (small_proof("CCEFAADCFDECA"), "a cycle does not win"),
            (small_proof("d" + SMALL[1:]), "the move d is illegal"),
            (small_proof(SMALL[:-1]), "cut short"),
            (small_proof(SMALL + "A"), "left over"),
            (small_proof(SMALL[:147] + "E" + SMALL[148:]), "no win"),
            (small_proof(SMALL, "north"), "is illegal"),
            (whole[:-1], 'must stop at "end"'),
            (whole + "\n", 'must stop at "end"'),
            (whole.replace("proof 1", "proof 2"), "format 1"),
            (whole.replace("seeds=1", "seeds=9"), "no option"),
        ]:
            with self.subTest(fault), self.assertRaisesRegex(ValueError, fault):
                check(text)
