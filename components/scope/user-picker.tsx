import { User, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePutUser, useRemoveUser } from '@/components/api/use-users';
import { Picker } from './picker';
import { useScope } from './scope-context';
import { addressOfUser, EVERYONE, isSameAddress } from './scopes';
import { useOpenScope } from './use-open-scope';

export function UserPicker(): ReactNode {
  const { agent, address, name, memories, scopes } = useScope();
  const open = useOpenScope();
  const put = usePutUser(agent.id);
  const remove = useRemoveUser(agent.id);
  const { user } = address;
  return (
    <Picker
      noun="user"
      icon={isSameAddress(address, EVERYONE) ? Users : User}
      name={name}
      choices={scopes.map((scope) => ({
        ...scope,
        id: scope.address.user,
        chosen: isSameAddress(scope.address, address),
        choose: () => open(scope.address),
      }))}
      create={{
        label: 'Id, as your program sends it',
        save: (id) => put.mutateAsync({ id }).then(() => open(addressOfUser(id))),
      }}
      manage={
        user === null
          ? undefined
          : {
              memories,
              rename: (newName) => put.mutateAsync({ id: user, name: newName }),
              remove: () => {
                open(EVERYONE);
                remove.mutate(user);
              },
            }
      }
    />
  );
}
