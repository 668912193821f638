import { words } from '../../../doc/words.js';

export const INSULTS = `fool idiot liar coward villain scoundrel wretch brute rascal traitor monster
  bastard bitch moron rogue swine hypocrite thief murderer blackguard knave fiend imbecile jerk creep
  asshole arsehole prick loser snob bully cad scum viper hussy slut whore harlot ruffian blockhead
  dolt simpleton nuisance disgrace tyrant lunatic pig beast cur swindler impostor fraud bore`;

/** What one calls a person of whom one thinks well. */
export const PRAISE = words(`kind good generous brave wonderful charming amiable clever sweet lovely
  noble beautiful brilliant amazing delightful excellent agreeable splendid honest angel darling nice
  handsome pretty gentle loyal wise fine admirable sensible pleasant hero genius best kindest dearest
  sweetest nicest bravest finest noblest loveliest prettiest cleverest handsomest wisest smart
  gorgeous adorable marvellous marvelous fantastic incredible talented gifted worthy faithful
  honourable honorable gallant valiant virtuous decent thoughtful considerate unselfish trustworthy
  good-natured good-humoured kind-hearted warm-hearted good-hearted affectionate obliging elegant
  accomplished intelligent lovable saint treasure blessing comfort brick trump dear capital
  gentlemanlike courageous remarkable extraordinary`);

export const BLAME =
  words(`${INSULTS} cruel selfish hateful horrid horrible disagreeable wicked rude
  stupid odious insufferable vulgar arrogant conceited detestable awful mean pathetic vile false
  ungrateful insolent impertinent unpleasant nasty meddling spiteful foolish silly naughty shameful
  heartless useless dreadful abominable sly dishonest disgusting evil despicable contemptible
  treacherous deceitful cowardly greedy vain pompous tiresome ridiculous unbearable intolerable
  obnoxious repulsive loathsome worthless lazy ill-natured ill-bred ill-tempered bad-tempered unkind
  unjust unfair unfeeling impudent malicious vicious brutal villainous infamous damned accursed
  meanest wickedest rudest worst haughty disrespectful incompetent annoying creepy corrupt`);

/** What one credits a person with, as in "your kindness". */
export const VIRTUES = words(`kindness goodness generosity bravery loyalty honesty sweetness
  gentleness hospitality thoughtfulness unselfishness heroism integrity`);

export const VICES = words(`insolence impertinence arrogance conceit cruelty selfishness rudeness
  treachery villainy wickedness impudence hypocrisy cowardice stupidity meanness malice deceit
  ingratitude lies greed spite baseness duplicity insults`);

/** Nouns that add nothing to the quality before them. */
export const PERSON_NOUNS = words(`man woman girl boy fellow person creature lady friend soul child
  gentleman guy kid lad chap thing mother father sister brother son daughter wife husband aunt uncle
  teacher master`);
