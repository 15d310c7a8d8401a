// The people of Larkspur, who brief its three specialists.
import { speaker } from '../scope-steps';

export const priya = speaker('Priya');
export const jonas = speaker('Jonas');
export const ines = speaker('Ines');
