import { testMedals } from '../../support/medals.js';

testMedals('2048', 20);
